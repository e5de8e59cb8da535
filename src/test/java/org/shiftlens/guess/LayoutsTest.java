package org.shiftlens.guess;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.ZoneId;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.poi.ss.usermodel.Workbook;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.shiftlens.analysis.Outcome;
import org.shiftlens.compare.CompareOptions;
import org.shiftlens.compare.CompareResult;
import org.shiftlens.compare.Comparison;
import org.shiftlens.io.read.Imported;
import org.shiftlens.io.read.Reading;
import org.shiftlens.io.read.SampleBooks;
import org.shiftlens.records.RecordColumns;
import org.shiftlens.records.SpanColumns;
import org.shiftlens.records.identity.PersonKey;
import org.shiftlens.records.punches.PunchLog;
import org.shiftlens.schedule.HolidayColumns;
import org.shiftlens.schedule.ScheduleSettings;
import org.shiftlens.settings.Inputs;
import org.shiftlens.settings.Slot;
import org.shiftlens.table.Cell;
import org.shiftlens.table.ColumnRef;
import org.shiftlens.table.Table;
import org.shiftlens.table.Tables;
import org.shiftlens.time.Zone;
import org.shiftlens.work.Memo;
import org.shiftlens.work.Progress;

/** Files as they come from real programs, from their bytes to a comparison, with no mapping. */
class LayoutsTest {
  private static final String ALWAYS =
      "From,To,Mon,Tue,Wed,Thu,Fri,Sat,Sun\n00:00,24:00,1,1,1,1,1,1,1\n";
  private static final String NEVER =
      "From,To,Mon,Tue,Wed,Thu,Fri,Sat,Sun\n08:00,09:00,0,0,0,0,0,0,0\n";
  private static final String WEEK_OF_WORK =
      "Employee,Team,From,To\nAda,Office,2024-06-03 06:00,2024-06-03 20:00\nAda,Office,2024-06-04 06:00,2024-06-04 20:00\nBen,Plant,2024-06-08 06:00,2024-06-08 20:00\n";

  @TempDir Path folder;

  static Stream<Arguments> records() {
    return Stream.of(
        Arguments.of(
            "Employee",
            "Employee,Check In,Check Out,Worked Hours\nAda,2024-06-14 07:30:00,2024-06-14 16:00:00,8.5"),
        Arguments.of(
            "Mitarbeiter",
            "Mitarbeiter;Einchecken;Auschecken\nAda;14.06.2024 07:30:00;14.06.2024 16:00:00"),
        Arguments.of("Column 1", "Ada,2024-06-14 07:30,2024-06-14 16:00"),
        Arguments.of(
            "User",
            "\uFEFFProject,Client,Description,Task,User,Group,Email,Tags,Billable,Start Date,Start Time,End Date,End Time,Duration (h),Duration (decimal),Billable Rate (USD)\n"
                + "Roof,Acme,Tiles,,Ada,,ada@example.org,,Yes,06/14/2024,7:30 AM,06/14/2024,04:00:00 PM,08:30:00,8.50,0.00"),
        Arguments.of(
            "User",
            "User,Email,Project,Start date,Start time,End date,End time,Duration\nAda,ada@example.org,Roof,14/06/2024,07:30:00,14/06/2024,16:00:00,08:30:00"),
        Arguments.of(
            "User",
            "Date;From;To;Duration;Rate;User;Customer\n2024-06-14;07:30;16:00;30600;0;ada;Acme"),
        Arguments.of(
            "",
            "Stundenzettel\nMonat:;Juni\n\nTag;Datum;Kommen;Gehen;Pause;Bemerkung\nFr;14.6.24;7:30;16:00;0:30;Büro\nSumme;;;;0:30;"),
        Arguments.of("", "Datum;Kommen;Gehen;Pause\n14.6.24;07.30;16.00;30"),
        Arguments.of("", "Datum;Kommen;Gehen;Pause\n14.6.24;0730;1600;30"),
        Arguments.of("Column 1", "Ada;14.6.24;0730;1600"),
        Arguments.of(
            "Personalnummer,Nachname,Vorname",
            "Personalnummer;Nachname;Vorname;Geburtsdatum;Datum;Pausenbeginn;Pausenende;Arbeitszeit von;Arbeitszeit bis\n40123;Lind;Ada;1.2.1980;14.6.24;12:00;12:00;7:30;16:00"),
        Arguments.of(
            "First name,Last name",
            "First name,Last name,Out,In\nAda,Lind,2024-06-14 16:00,2024-06-14 07:30"),
        Arguments.of("Name", "Name,Date,Start,Hours\nAda,2024-06-14,07:30,8.5"),
        Arguments.of("Name", "Name,Start,Duration\nAda,2024-06-14T05:30:00Z,8:30"),
        Arguments.of("Name", "Name,From,To\nAda,45457.3125,45457.666666667"),
        Arguments.of("Name", "Name,Date,From,To\nAda,45457,0.3125,0.666666667"),
        Arguments.of(
            "Name",
            "Name,Date,From,To\nAda,2024-06-14 00:00:00,1899-12-30 07:30,1899-12-30 16:00"));
  }

  @ParameterizedTest
  @MethodSource("records")
  void findsPersonAndTimes(String person, String text) {
    Table table = table(text);
    assertThat(Guess.slot(table)).isEqualTo(Slot.INPUT);
    assertThat(
            Guess.records(table).person().stream()
                .map(ColumnRef::name)
                .collect(Collectors.joining(",")))
        .isEqualTo(person);
    assertThat(worked(table)).containsExactly("2024-06-14 07:30:00,2024-06-14 16:00:00,8.5000");
  }

  @Test
  void anOpenLastRecordIsListedAndTheRestComputed() {
    Outcome outcome =
        compare(
            table(
                "Datum;Kommen;Gehen;Pause\n1.9.26;7:30;16.15;\n2.9.26;07.30;1600;\n3.9.26;0730;;\nGesamt;;;0"),
            table(ALWAYS),
            null,
            CompareResult.OVERLAP_ALL);
    assertThat(Tables.lines(outcome.table(), "Hours")).containsExactly("8.7500", "8.5000");
    assertThat(outcome.badRecords())
        .extracting(problem -> problem.place().row())
        .containsExactly(4);
  }

  @Test
  void readsATimecardWorkbookAndAnXlsWithoutHeader() throws IOException {
    Workbook card = SampleBooks.newBook("xlsx");
    SampleBooks.addSheet(
        card,
        "Card",
        "Position ID|Position Status|Time|Time Out|Timecard Hours (as Time)|Pay Cycle Start Date|Pay Cycle End Date|Employee Name|File Number",
        "W000054|Active||||||Lind, Ada|000054",
        "W000060|Active|21-Oct-14 8:00AM|21-Oct-14 12:30PM|4:30|41932@m/d/yy|41945@m/d/yy|Roe, Ben|000060");
    Table timecard = Reading.files(SampleBooks.save(card, folder.resolve("card.xlsx"))).table();
    assertThat(worked(timecard)).containsExactly("2014-10-21 08:00:00,2014-10-21 12:30:00,4.5000");
    assertThat(Guess.records(timecard).person()).isEqualTo(Tables.refs("Employee Name"));
    assertThat(timecard.cell(0, 8)).isEqualTo(new Cell.Text("000054"));

    Workbook old = SampleBooks.newBook("xls");
    SampleBooks.addSheet(old, "Sheet", "Ada|45457.25@m/d/yy h:mm|45457.5@m/d/yy h:mm");
    assertThat(worked(Reading.files(SampleBooks.save(old, folder.resolve("old.xls"))).table()))
        .containsExactly("2024-06-14 06:00:00,2024-06-14 12:00:00,6.0000");
  }

  @Test
  void aPunchLogIsInputWithoutAnEnd() {
    Table log = table("    7\t2016-11-15 07:07:29\t1\t255\n    7\t2016-11-15 16:00:00\t1\t255\n");
    assertThat(Guess.slot(log)).isEqualTo(Slot.INPUT);
    assertThat(Guess.records(log))
        .isEqualTo(
            new RecordColumns(
                List.of(),
                Tables.refs("Column 1"),
                SpanColumns.of(new ColumnRef("Column 2"), null),
                PunchLog.DEFAULT));
  }

  @Test
  void minutesAreNeverTakenForHours() {
    assertThat(
            Guess.records(table("Name,Start,Duration (min)\nAda,2024-06-14 07:30,45"))
                .span()
                .hasEnd())
        .isFalse();
  }

  @Test
  void aNameThatVariesOnlyLabelsTheNumber() {
    Table table =
        table(
            "Employee ID,Name,From,To\n7,Ada Lind,2024-06-14 07:30,\n7,A. Lind,2024-06-15 07:30,");
    List<ColumnRef> person = Guess.records(table).person();
    assertThat(person).isEqualTo(Tables.refs("Employee ID", "Name"));
    assertThat(PersonKey.of(table, person)).isEqualTo(new PersonKey(List.of(0), List.of(1)));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      05.06.2024;21:30;01:15 | 2024-06-05 21:30:00,2024-06-06 01:15:00,3.7500
      31.03.2024;01:40;03:10 | 2024-03-31 01:40:00,2024-03-31 03:10:00,0.5000
      05.06.2024;20:00;00:00 | 2024-06-05 20:00:00,2024-06-06 00:00:00,4.0000
      """)
  void worksOutTheEndOfADateWithTwoTimes(String row, String span) {
    assertThat(worked(table(row))).containsExactly(span);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Plan,Start,End,Mo,Tue,Wed,Thu,Fri,Sat,Sun,Holiday\nOffice,08:00,12:00,TRUE,TRUE,TRUE,TRUE,TRUE,FALSE,FALSE,FALSE\nPlant,13:00,24:00,0,0,0,0,0,1,0,0",
        "Von;Bis;Mo;Di;Mi;Do;Fr;Sa;So;Feiertag;Gruppe\n8;12;WAHR;ja;x;✓;yes;;FALSCH;;office\n13;24;;;;;;X;;nein;PLANT",
        "Team,Sunday,Monday,Tuesday,Wednesday,Thursday,Friday,Saturday,From,To\nOffice,,x,x,,,,,1899-12-30 08:00,1899-12-30 12:00\nPlant,,,,,,,x,1899-12-30 13:00,1899-12-31 00:00",
        "Team,From,To,S,M,T,W,T,F,S\nOffice,8am,12pm,,x,x,,,,\nPlant,1pm,12am,,,,,,,x",
        "Office,8,12,x,x,x,x,x,,\nPlant,13,24,,,,,,x,",
        "Name,Day of Week,Work from,Work to\nOffice,Monday,8.0,12.0\n,Tuesday,8.0,12.0\nPlant,Saturday,13.0,24.0",
        "Modell;Wochentag;Beginn;Ende\nOffice;Mo-Fr;08.00;12.00\nPlant;Sa;13.00;24.00"
      })
  void findsTheScheduleAndItsIdentifier(String text) {
    Table schedule = table(text);
    assertThat(Guess.slot(schedule)).isEqualTo(Slot.INTERVALS);
    Outcome outcome = compare(table(WEEK_OF_WORK), schedule, null, CompareResult.OVERLAP_ALL);
    assertThat(Tables.lines(outcome.table(), "Result From", "Hours"))
        .containsExactly(
            "2024-06-03 08:00:00,4.0000",
            "2024-06-04 08:00:00,4.0000",
            "2024-06-08 13:00:00,7.0000");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "2024-06-03\n2024-06-04",
        "No,Weekday,Holiday,Date,Type\n1,Monday,Fair,3 June 2024,Public\n2,Tuesday,Fair,4 June 2024,Public",
        "Feiertag;Von;Bis\nKirmes;03.06.2024;04.06.2024",
        "Name,Start Date,End Date\nFair,2024-06-03,\nFair,2024-06-04,2024-06-05",
        "Datum;Bezeichnung;Bundesland\n03.06.2024;Kirmes;BY\n04.06.2024;Kirmes;bundesweit\n08.06.2024;Hafenfest;HH",
        "Date\n45446\n45447",
        "BEGIN:VCALENDAR\nBEGIN:VEVENT\nDTSTART;VALUE=DATE:20240603\nDTEND;VALUE=DATE:20240608\nSUMMARY:Fair\nEND:VEVENT\nEND:VCALENDAR"
      })
  void findsTheHolidays(String text) throws IOException {
    Table holidays = Reading.files(Files.writeString(folder.resolve("holidays"), text)).table();
    assertThat(Guess.slot(holidays)).isEqualTo(Slot.HOLIDAYS);
    assertThat(
            Tables.lines(
                compare(table(WEEK_OF_WORK), table(ALWAYS), holidays, CompareResult.OVERLAP_ALL)
                    .table(),
                "Employee"))
        .containsExactly("Ben");
  }

  @Test
  void daysOfPeopleAreNoHolidays() {
    assertThat(Guess.slot(table("Employee,From,To\nAda,2024-06-03,2024-06-07")))
        .isEqualTo(Slot.LEAVE);
  }

  @Test
  void pairsIdentifiersButNotChanceNumbers() {
    Table records = table("Name,Site,Team,Pause,Level\nAda,North,1,30,1\nBen,South,2,30,2");
    assertThat(
            Guess.identifiers(
                records, table("Team,Standort,Pause,Rank\n1,North,30,1\n2,South,30,2")))
        .isEqualTo(new Guess.Pairs(Tables.refs("Site", "Team"), Tables.refs("Standort", "Team")));
    assertThat(Guess.identifiers(records, table(ALWAYS)).left()).isEmpty();
    assertThat(Guess.identifiers(records, table("Team,From\n001,08:00")).left())
        .isEqualTo(Tables.refs("Team"));
  }

  private static Table table(String text) {
    Imported imported = Reading.text(text);
    assertThat(imported.questions()).isEmpty();
    return imported.table();
  }

  private static List<String> worked(Table records) {
    return Tables.lines(
        compare(records, table(NEVER), null, CompareResult.NOT_INCLUDED).table(),
        "Result From",
        "Result To",
        "#" + (records.columnCount() + 12));
  }

  private static Outcome compare(
      Table records, Table schedule, @Nullable Table holidays, CompareResult result) {
    Map<Slot, Table> tables = new EnumMap<>(Map.of(Slot.INPUT, records, Slot.INTERVALS, schedule));
    Guess.Pairs pairs = Guess.identifiers(records, schedule);
    ScheduleSettings settings =
        ScheduleSettings.DEFAULT.withColumns(
            Guess.schedule(schedule).withIdentifiers(pairs.right()));
    if (holidays != null) {
      tables.put(Slot.HOLIDAYS, holidays);
      HolidayColumns found = Guess.holidays(holidays);
      settings =
          settings.withHolidays(
              new HolidayColumns(
                  found.date(), found.end(), found.name(), found.regionColumn(), "BY", null, null));
    }
    return new Comparison(
            Guess.records(records).withIdentifiers(pairs.left()),
            settings,
            CompareOptions.of(result))
        .run(new Inputs(tables, Zone.of(ZoneId.of("Europe/Berlin"))), new Memo(), Progress.NONE);
  }
}
