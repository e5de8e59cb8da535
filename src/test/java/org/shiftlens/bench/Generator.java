package org.shiftlens.bench;

import java.time.LocalDate;
import java.time.LocalTime;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Invents about a year of a company's working time, the same for the same size and variant. */
final class Generator {
  private static final int DAY = 86_400;
  static final int RECORDS_A_PERSON = 330;

  /** Punches within five minutes would count as one, and leave the next without a partner. */
  private static final int SHORTEST_BREAK = 360;

  private static final LocalDate FIRST = LocalDate.of(2025, 1, 1);
  private static final List<Integer> HOLIDAYS =
      List.of(0, 5, 110, 120, 148, 159, 226, 298, 304, 358, 359);
  private static final List<List<Shift>> PLANS =
      List.of(
          List.of(new Shift(8, 12, "11111000"), new Shift(13, 17, "11111000")),
          List.of(new Shift(6, 14, "11111100")),
          List.of(new Shift(14, 22, "11111000")),
          List.of(new Shift(22, 30, "11111111")),
          List.of(new Shift(9, 12, "11111000"), new Shift(12.5, 15, "11110000")));
  private static final String SCHEDULE_HEAD = "Start,End,Mo,Tue,Wed,Thu,Fri,Sat,Sun,Holiday,Plan";

  /** Hours from midnight, and a flag for each of Monday to Sunday and for holidays. */
  private record Shift(double from, double to, String days) {}

  /** Seconds from the first midnight. */
  private record Span(int person, int from, int to) {}

  private final Variant variant;
  private final int groups;
  private final List<Span> records = new ArrayList<>();
  private final List<Span> events = new ArrayList<>();
  private final List<String> dates;
  private final List<String> clocks =
      IntStream.range(0, DAY)
          .mapToObj(s -> LocalTime.ofSecondOfDay(s).format(DateTimeFormatter.ISO_LOCAL_TIME))
          .toList();

  Generator(int size, Variant variant) {
    this.variant = variant;
    int people = Math.max(5, size / RECORDS_A_PERSON);
    groups = variant.groups(people);
    DateTimeFormatter format = DateTimeFormatter.ofPattern(variant.datePattern(), Locale.ROOT);
    dates = FIRST.datesUntil(FIRST.plusYears(2)).map(format::format).toList();
    SplittableRandom random = new SplittableRandom(variant.seed());
    for (int day = 0; records.size() < size; day++) {
      int kind = HOLIDAYS.contains(day) ? 7 : FIRST.plusDays(day).getDayOfWeek().ordinal();
      for (int person = 0; person < people && records.size() < size; person++) {
        if (random.nextDouble() < 0.2) {
          int begins = day * DAY + random.nextInt(24, 80) * 900;
          events.add(new Span(person, begins, begins + random.nextInt(1, 17) * 900));
        }
        for (Shift shift : planOf(person % groups)) {
          double likelihood = shift.days().charAt(kind) == '1' ? 0.95 : 0.02;
          if (random.nextDouble() < likelihood && records.size() < size) {
            int from = day * DAY + seconds(shift.from()) + random.nextInt(-1200, 901);
            int to = day * DAY + seconds(shift.to()) + random.nextInt(-900, 601);
            records.add(new Span(person, from, to));
          }
        }
      }
    }
    if (variant == Variant.SHUFFLED) {
      Collections.shuffle(records, new Random(variant.seed()));
    }
  }

  /** The lines of the file of that name, with their line ends. */
  Stream<String> lines(String name) {
    return switch (name) {
      case "records.csv" -> csv("Employee,Group,From,To", records.stream().map(this::fieldsOf));
      case "events.csv" ->
          csv(
              "Attendee,Begins,Ends",
              events.stream().map(e -> List.of(nameOf(e), stamp(e.from()), stamp(e.to()))));
      case "schedule.csv" ->
          csv(
              SCHEDULE_HEAD,
              IntStream.range(0, groups)
                  .boxed()
                  .flatMap(group -> planOf(group).stream().map(shift -> fieldsOf(shift, group))));
      case "holidays.csv" -> csv("Date", HOLIDAYS.stream().map(day -> List.of(dates.get(day))));
      case "punches.csv" ->
          csv(
              "Employee,Group,Time",
              records.stream()
                  .limit(records.size() / 2)
                  .flatMap(r -> Stream.of(punch(r, r.from()), punch(r, r.to() - SHORTEST_BREAK))));
      case "wide.csv" ->
          csv(
              "Employee,Group,From,To," + SCHEDULE_HEAD + ",Result From,Result To,Hours",
              records.stream().map(this::wideFieldsOf));
      case "calendar.ics" ->
          Stream.of(
                  Stream.of("BEGIN:VCALENDAR\r\nVERSION:2.0\r\n"),
                  records.stream().map(Generator::calendarEntry),
                  Stream.of("END:VCALENDAR\r\n"))
              .flatMap(part -> part);
      default -> throw new IllegalArgumentException(name);
    };
  }

  private Stream<String> csv(String head, Stream<List<String>> rows) {
    return Stream.concat(Stream.of(List.of(head.split(",", -1))), rows).map(variant::line);
  }

  private List<String> fieldsOf(Span record) {
    return List.of(nameOf(record), groupOf(record), stamp(record.from()), stamp(record.to()));
  }

  private List<String> fieldsOf(Shift shift, int group) {
    List<String> fields = new ArrayList<>(List.of(clock(shift.from()), clock(shift.to())));
    shift.days().chars().forEach(flag -> fields.add(Character.toString(flag)));
    fields.add("G" + group);
    return fields;
  }

  /** The 18 columns of a comparison's result. */
  private List<String> wideFieldsOf(Span record) {
    int group = record.person() % groups;
    List<String> fields = new ArrayList<>(fieldsOf(record));
    fields.addAll(fieldsOf(planOf(group).get(0), group));
    fields.addAll(List.of(stamp(record.from()), stamp(record.to())));
    fields.add(Double.toString(Math.round((record.to() - record.from()) / 0.36) / 1e4));
    return fields;
  }

  private List<String> punch(Span record, int second) {
    return List.of(nameOf(record), groupOf(record), stamp(second));
  }

  private static String calendarEntry(Span record) {
    return "BEGIN:VEVENT\r\nSUMMARY:%s\r\nDTSTART;VALUE=DATE:%s\r\nEND:VEVENT\r\n"
        .formatted(
            nameOf(record),
            FIRST.plusDays(record.from() / DAY).format(DateTimeFormatter.BASIC_ISO_DATE));
  }

  private static String nameOf(Span span) {
    String number = Integer.toString(span.person());
    return "E" + "0".repeat(Math.max(0, 5 - number.length())) + number;
  }

  private String groupOf(Span span) {
    return "G" + span.person() % groups;
  }

  private String stamp(int second) {
    return dates.get(second / DAY) + " " + clocks.get(second % DAY);
  }

  private String clock(double hours) {
    return clocks.get(seconds(hours) % DAY).substring(0, 5);
  }

  private static int seconds(double hours) {
    return (int) (hours * 3600);
  }

  private static List<Shift> planOf(int group) {
    return PLANS.get(group % PLANS.size());
  }
}
