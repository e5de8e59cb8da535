package org.shiftlens.io.read.calendar;

import de.focus_shift.jollyday.core.CalendarHierarchy;
import de.focus_shift.jollyday.core.Holiday;
import de.focus_shift.jollyday.core.HolidayManager;
import de.focus_shift.jollyday.core.ManagerParameters;
import java.text.Collator;
import java.time.LocalDate;
import java.time.Year;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.shiftlens.table.Cell;
import org.shiftlens.table.CodedColumn;
import org.shiftlens.table.SuppliedHeader;
import org.shiftlens.table.Table;
import org.shiftlens.text.Labelled;
import org.shiftlens.text.Language;
import org.shiftlens.text.Refusal;
import org.shiftlens.text.Texts;
import org.shiftlens.time.Stamps;

/** The built-in public holidays of countries and their regions, from Jollyday. */
public final class HolidayCalendars {
  private static final Texts TEXTS = Texts.of(HolidayCalendars.class);
  private static final int FIRST_YEAR = 1900;
  private static final int LAST_YEAR = 2299;

  /**
   * A country or a region.
   *
   * @param code in upper case, such as {@code DE}, {@code BY}, or {@code BY-AG} for a part of a
   *     region
   * @param name in the current language
   */
  public record Area(String code, String name) implements Labelled {
    @Override
    public String label() {
      return name;
    }
  }

  /** How widely a holiday is a day off. */
  public enum Standing {
    USUAL,
    /** An observance, or a day on which most employers work. */
    OPTIONAL,
    /** A holiday in only some places of the chosen area. */
    LOCAL
  }

  /** One holiday, with its day in each year that has it. */
  public record Offer(String name, Standing standing, List<LocalDate> days) {}

  /** A region, with the names by which Jollyday knows it and those around it. */
  private record Part(Area area, List<String> path) {}

  private HolidayCalendars() {}

  /** Sorted by name. */
  public static List<Area> countries() {
    Set<String> real = Set.of(Locale.getISOCountries());
    return sorted(
        HolidayManager.getSupportedCalendarCodes().stream()
            .map(code -> code.toUpperCase(Locale.ROOT))
            .filter(real::contains)
            .map(
                code ->
                    new Area(
                        code,
                        new Locale.Builder()
                            .setRegion(code)
                            .build()
                            .getDisplayCountry(Language.locale()))));
  }

  /** Sorted by name; empty if the whole country has the same holidays. */
  public static List<Area> regions(String country) {
    return sorted(partsOf(country).stream().map(Part::area));
  }

  /**
   * The holidays of the years from first to last, for the user to tick: first the usual ones, and
   * each kind in the order of the year.
   *
   * @param country the code of one of {@link #countries}
   * @param region that of one of its {@link #regions}; null for the whole country
   * @throws Refusal if the years are out of range
   */
  public static List<Offer> offers(
      String country, @Nullable String region, int firstYear, int lastYear) {
    if (firstYear < FIRST_YEAR || lastYear > LAST_YEAR || firstYear > lastYear) {
      throw new Refusal(
          TEXTS.get("badYears", Integer.toString(FIRST_YEAR), Integer.toString(LAST_YEAR)));
    }

    List<Part> parts = partsOf(country);
    List<String> path =
        region == null
            ? List.of()
            : parts.stream()
                .filter(part -> part.area().code().equals(region))
                .findFirst()
                .orElseThrow()
                .path();
    String place = region == null ? country : country + "-" + region;
    HolidayManager manager = managerOf(country);
    HolidayOffers offers = new HolidayOffers(firstYear, lastYear);
    // A holiday may be observed in the year before or after its own.
    for (int year = firstYear - 1; year <= lastYear + 1; year++) {
      for (Holiday holiday : manager.getHolidays(Year.of(year), path.toArray(String[]::new))) {
        offers.add(holiday, place);
      }
    }
    for (Part part : parts) {
      if (part.path().size() == path.size() + 1
          && part.path().subList(0, path.size()).equals(path)) {
        for (int year = firstYear; year <= lastYear; year++) {
          manager
              .getHolidays(Year.of(year), part.path().toArray(String[]::new))
              .forEach(offers::addLocal);
        }
      }
    }
    return offers.list();
  }

  /** A table of date and name. */
  public static Table table(List<Offer> ticked) {
    List<Map.Entry<LocalDate, String>> days =
        ticked.stream()
            .flatMap(offer -> offer.days().stream().map(day -> Map.entry(day, offer.name())))
            .sorted(Map.Entry.comparingByKey())
            .toList();
    return new Table.Builder("")
        .add(
            SuppliedHeader.DATE.text(),
            CodedColumn.of(
                days.stream()
                    .map(day -> Cell.ofStamp(Stamps.date((int) day.getKey().toEpochDay())))
                    .toList()))
        .add(
            SuppliedHeader.NAME.text(),
            CodedColumn.of(days.stream().map(day -> Cell.ofText(day.getValue())).toList()))
        .build();
  }

  private static List<Part> partsOf(String country) {
    return partsOf(managerOf(country).getCalendarHierarchy(), List.of(), "").toList();
  }

  private static Stream<Part> partsOf(
      CalendarHierarchy whole, List<String> above, String namePrefix) {
    return whole.getChildren().values().stream()
        .flatMap(
            part -> {
              List<String> path = Stream.concat(above.stream(), Stream.of(part.getId())).toList();
              Area area =
                  new Area(
                      String.join("-", path).toUpperCase(Locale.ROOT),
                      namePrefix + part.getDescription(Language.locale()));
              return Stream.concat(
                  Stream.of(new Part(area, path)), partsOf(part, path, area.name() + ", "));
            });
  }

  /** Jollyday fails if two threads are the first to load a calendar. */
  private static synchronized HolidayManager managerOf(String country) {
    return HolidayManager.getInstance(ManagerParameters.create(country.toLowerCase(Locale.ROOT)));
  }

  private static List<Area> sorted(Stream<Area> areas) {
    return areas
        .sorted(Comparator.comparing(Area::name, Collator.getInstance(Language.locale())))
        .toList();
  }
}
