package org.shiftlens.export.payroll;

import java.io.ByteArrayOutputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.time.YearMonth;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.shiftlens.attendance.pay.PayrollFormat;
import org.shiftlens.attendance.pay.rules.PayType;
import org.shiftlens.attendance.totals.Columns;
import org.shiftlens.io.write.Exporter;
import org.shiftlens.table.Table;
import org.shiftlens.work.Progress;

/**
 * What a format takes, and how it writes that. Whatever it writes without quotes has passed one of
 * its patterns.
 */
enum FileShape {
  PLAIN("[\\p{L}\\p{N}][\\p{L}\\p{N} ._/-]*", "[^\\p{Cc}\\p{Zl}\\p{Zp}]+", "(?s).*") {
    @Override
    String text(List<WageLine> lines, String company) {
      Table table =
          new Table.Builder("")
              .add("Personnel number", Columns.texts(lines, WageLine::number))
              .add(
                  "Name",
                  Columns.texts(
                      lines, line -> line.name().replaceAll("[\\p{Cc}\\p{Zl}\\p{Zp}]+", " ")))
              .add("Month", Columns.texts(lines, line -> line.month().toString()))
              .add("Wage type", Columns.texts(lines, WageLine::code))
              .add("Hours", Columns.texts(lines, WageLine::hours))
              .build();
      ByteArrayOutputStream out = new ByteArrayOutputStream();
      Exporter.writeCsv(table, out, Progress.NONE);
      return out.toString(StandardCharsets.UTF_8);
    }
  },

  LODAS("[0-9]+", "[0-9]+", "[0-9]{1,7}/[0-9]{1,5}") {
    @Override
    String text(List<WageLine> lines, String company) {
      int slash = company.indexOf('/');
      return joined(
          Stream.concat(
              Stream.of(
                  "[Allgemein]",
                  "Ziel=LODAS",
                  "Version_SST=1.0",
                  "BeraterNr=" + company.substring(0, Math.max(0, slash)),
                  "MandantenNr=" + company.substring(slash + 1),
                  "Feldtrennzeichen=;",
                  "Zahlenkomma=,",
                  "Datumsformat=TT.MM.JJJJ",
                  "[Satzbeschreibung]",
                  "1;u_lod_bwd_buchung_standard;abrechnung_zeitraum#bwd;bs_wert_butab#bwd;bs_nr#bwd;la_eigene#bwd;pnr#bwd;",
                  "[Bewegungsdaten]"),
              lines.stream()
                  .map(
                      line ->
                          String.join(
                              ";",
                              "1",
                              format(line.month(), "'01'.MM.uuuu"),
                              line.hours().replace('.', ','),
                              KEY_FOR_HOURS,
                              line.code(),
                              line.number(),
                              ""))));
    }
  },

  ADP("[A-Za-z0-9]+", "[A-Za-z0-9][A-Za-z0-9_-]*", "[A-Za-z0-9][A-Za-z0-9_]*") {
    @Override
    PayType.@Nullable Known columnOf(PayType type) {
      return Stream.of(PayType.Known.REGULAR, PayType.Known.OVERTIME)
          .filter(type::is)
          .findFirst()
          .orElse(null);
    }

    @Override
    String text(List<WageLine> lines, String company) {
      List<String> rows =
          new ArrayList<>(
              List.of("Co Code,Batch ID,File #,Reg Hours,O/T Hours,Hours 3 Code,Hours 3 Amount"));
      for (List<WageLine> own :
          lines.stream()
              .collect(
                  Collectors.groupingBy(
                      line -> Map.entry(line.holder(), line.month()),
                      LinkedHashMap::new,
                      Collectors.toList()))
              .values()) {
        Function<PayType.Known, String> hours =
            column ->
                own.stream()
                    .filter(line -> line.column() == column)
                    .map(WageLine::hours)
                    .findFirst()
                    .orElse("");
        List<String> coded =
            own.stream()
                .filter(line -> line.column() == null)
                .map(line -> line.code() + "," + line.hours())
                .toList();
        String start =
            String.join(",", company, format(own.get(0).month(), "uuuuMM"), own.get(0).number());
        rows.add(
            String.join(
                ",",
                start,
                hours.apply(PayType.Known.REGULAR),
                hours.apply(PayType.Known.OVERTIME),
                coded.isEmpty() ? "," : coded.get(0)));
        coded.stream().skip(1).forEach(further -> rows.add(start + ",,," + further));
      }
      return joined(rows.stream());
    }
  };

  private static final String KEY_FOR_HOURS = "1";

  final Pattern code;
  final Pattern number;
  final Pattern company;

  FileShape(String code, String number, String company) {
    this.code = Pattern.compile(code);
    this.number = Pattern.compile(number);
    this.company = Pattern.compile(company);
  }

  static FileShape of(PayrollFormat format) {
    return switch (format) {
      case PLAIN -> PLAIN;
      case LODAS -> LODAS;
      case ADP -> ADP;
    };
  }

  abstract String text(List<WageLine> lines, String company);

  /** Null for a type that needs a wage type. */
  PayType.@Nullable Known columnOf(PayType type) {
    return null;
  }

  Charset charset() {
    return this == PLAIN ? StandardCharsets.UTF_8 : Charset.forName("windows-1252");
  }

  private static String joined(Stream<String> lines) {
    return lines.collect(Collectors.joining("\r\n", "", "\r\n"));
  }

  private static String format(YearMonth month, String pattern) {
    return DateTimeFormatter.ofPattern(pattern, Locale.ROOT).format(month);
  }
}
