package org.shiftlens.io.read;

import de.focus_shift.jollyday.core.CalendarHierarchy;
import de.focus_shift.jollyday.core.Holiday;
import de.focus_shift.jollyday.core.HolidayManager;
import de.focus_shift.jollyday.core.HolidayType;
import de.focus_shift.jollyday.core.ManagerParameters;
import java.text.Collator;
import java.time.LocalDate;
import java.time.Year;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.shiftlens.table.Cell;
import org.shiftlens.table.CodedColumn;
import org.shiftlens.table.Names;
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
    return sorted(partsOf(managerOf(country(country)).getCalendarHierarchy(), "", ""));
  }

  /**
   * A table of date and name, for the years from first to last.
   *
   * @param region null for the holidays of the whole country
   * @throws Refusal if the country or the region is unknown
   */
  public static Table table(String country, @Nullable String region, int firstYear, int lastYear) {
    if (firstYear < FIRST_YEAR || lastYear > LAST_YEAR || firstYear > lastYear) {
      throw new Refusal(
          TEXTS.get("badYears", Integer.toString(FIRST_YEAR), Integer.toString(LAST_YEAR)));
    }
    Area land = country(country);
    Area part = region == null ? null : region(land, region);
    String[] path =
        part == null ? new String[0] : part.code().toLowerCase(Locale.ROOT).split("-", -1);
    // A holiday may be observed in the year before or after its own.
    LocalDate first = LocalDate.of(firstYear, 1, 1);
    LocalDate last = LocalDate.of(lastYear, 12, 31);
    HolidayManager manager = managerOf(land);
    List<Holiday> holidays =
        IntStream.rangeClosed(firstYear - 1, lastYear + 1)
            .boxed()
            .flatMap(
                year ->
                    manager.getHolidays(Year.of(year), HolidayType.PUBLIC_HOLIDAY, path).stream())
            .filter(
                holiday -> !holiday.getDate().isBefore(first) && !holiday.getDate().isAfter(last))
            .sorted(Comparator.comparing(Holiday::getDate).thenComparing(Holiday::getPropertiesKey))
            .toList();
    return new Table.Builder(part == null ? land.name() : land.name() + ", " + part.name())
        .add(
            SuppliedHeader.DATE.text(),
            CodedColumn.of(
                holidays.stream()
                    .map(holiday -> Cell.ofStamp(Stamps.date((int) holiday.getDate().toEpochDay())))
                    .toList()))
        .add(
            SuppliedHeader.NAME.text(),
            CodedColumn.of(
                holidays.stream()
                    .map(holiday -> Cell.ofText(holiday.getDescription(Language.locale())))
                    .toList()))
        .build();
  }

  private static Area country(String wanted) {
    return find(countries(), wanted)
        .orElseThrow(() -> new Refusal(TEXTS.get("noSuchCountry", wanted)));
  }

  /** Jollyday itself would answer an unknown region with the national holidays alone. */
  private static Area region(Area country, String wanted) {
    List<Area> regions = regions(country.code());
    String codes = regions.stream().map(Area::code).sorted().collect(Collectors.joining(", "));
    return find(regions, wanted)
        .orElseThrow(
            () ->
                new Refusal(
                    TEXTS.get(
                        regions.isEmpty() ? "noRegions" : "noSuchRegion",
                        country.name(),
                        wanted,
                        codes)));
  }

  private static Optional<Area> find(List<Area> areas, String codeOrName) {
    String wanted = Names.fold(codeOrName);
    return areas.stream()
        .filter(
            area ->
                Names.fold(area.code()).equals(wanted) || Names.fold(area.name()).equals(wanted))
        .findFirst();
  }

  private static Stream<Area> partsOf(
      CalendarHierarchy whole, String codePrefix, String namePrefix) {
    return whole.getChildren().values().stream()
        .flatMap(
            part -> {
              Area area =
                  new Area(
                      codePrefix + part.getId().toUpperCase(Locale.ROOT),
                      namePrefix + part.getDescription(Language.locale()));
              return Stream.concat(
                  Stream.of(area), partsOf(part, area.code() + "-", area.name() + ", "));
            });
  }

  /** Jollyday fails if two threads are the first to load a calendar. */
  private static synchronized HolidayManager managerOf(Area country) {
    return HolidayManager.getInstance(
        ManagerParameters.create(country.code().toLowerCase(Locale.ROOT)));
  }

  private static List<Area> sorted(Stream<Area> areas) {
    return areas
        .sorted(Comparator.comparing(Area::name, Collator.getInstance(Language.locale())))
        .toList();
  }
}
