package org.shiftlens.io.read.calendar;

import de.focus_shift.jollyday.core.Holiday;
import de.focus_shift.jollyday.core.HolidayType;
import java.time.LocalDate;
import java.time.MonthDay;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import org.shiftlens.io.read.calendar.HolidayCalendars.Offer;
import org.shiftlens.io.read.calendar.HolidayCalendars.Standing;
import org.shiftlens.text.Language;
import org.shiftlens.text.Texts;

/** Gathers Jollyday's days by holiday, and corrects its lists where payroll differs from them. */
final class HolidayOffers {
  private static final Texts TEXTS = Texts.of(HolidayOffers.class);

  /** Jollyday's key for a holiday, in a country or region and all its parts. */
  private record Correction(String place, String key, Standing standing) {}

  private static final List<Correction> CORRECTIONS =
      List.of(
          // The law lists 13 days, and these two Sundays are not among them.
          new Correction("AT", "christian.EASTER", Standing.OPTIONAL),
          new Correction("AT", "christian.PENTECOST", Standing.OPTIONAL),
          new Correction("CH-VD", "FEDERAL_DAY_THANKSGIVING_MON", Standing.USUAL),
          // Public offices close, but most employers do not.
          new Correction("US", "COLUMBUS_DAY", Standing.OPTIONAL),
          new Correction("US", "INDIGENOUS_PEOPLES_DAY", Standing.OPTIONAL));

  private record Key(String name, Standing standing) {}

  private final int firstYear;
  private final int lastYear;
  private final Map<Key, SortedSet<LocalDate>> days = new HashMap<>();
  private final Set<LocalDate> usualDays = new HashSet<>();

  HolidayOffers(int firstYear, int lastYear) {
    this.firstYear = firstYear;
    this.lastYear = lastYear;
  }

  /** A holiday of the whole of a place such as {@code CH-VD}. */
  void add(Holiday holiday, String place) {
    add(
        holiday,
        CORRECTIONS.stream()
            .filter(
                each ->
                    (place + "-").startsWith(each.place() + "-")
                        && each.key().equals(holiday.getPropertiesKey()))
            .map(Correction::standing)
            .findFirst()
            .orElse(
                holiday.getType() == HolidayType.PUBLIC_HOLIDAY
                    ? Standing.USUAL
                    : Standing.OPTIONAL));
  }

  /** A holiday of one of its parts. It must follow those of the whole. */
  void addLocal(Holiday holiday) {
    boolean offered =
        days.containsKey(new Key(holiday.getDescription(Language.locale()), Standing.OPTIONAL));
    if (holiday.getType() == HolidayType.PUBLIC_HOLIDAY
        && !offered
        && !usualDays.contains(holiday.getActualDate())) {
      add(holiday, Standing.LOCAL);
    }
  }

  List<Offer> list() {
    return days.entrySet().stream()
        .map(
            each ->
                new Offer(
                    each.getKey().name(), each.getKey().standing(), List.copyOf(each.getValue())))
        .sorted(
            Comparator.comparing(Offer::standing)
                .thenComparing(offer -> MonthDay.from(offer.days().get(0)))
                .thenComparing(Offer::name))
        .toList();
  }

  /** People who work weekends have the day itself off, and the others its substitute. */
  private void add(Holiday holiday, Standing standing) {
    String name = holiday.getDescription(Language.locale());
    add(new Key(name, standing), holiday.getActualDate());
    if (!holiday.getDate().equals(holiday.getActualDate())) {
      add(new Key(TEXTS.get("observed", name), standing), holiday.getDate());
    }
  }

  private void add(Key key, LocalDate day) {
    if (day.getYear() >= firstYear && day.getYear() <= lastYear) {
      days.computeIfAbsent(key, unused -> new TreeSet<>()).add(day);
      if (key.standing() == Standing.USUAL) {
        usualDays.add(day);
      }
    }
  }
}
