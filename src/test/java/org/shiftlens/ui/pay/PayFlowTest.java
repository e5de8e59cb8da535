package org.shiftlens.ui.pay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.control.TextField;
import org.junit.jupiter.api.Test;
import org.shiftlens.attendance.pay.PaySettings;
import org.shiftlens.attendance.pay.PayrollFormat;
import org.shiftlens.attendance.pay.WageType;
import org.shiftlens.attendance.pay.rules.PayType;
import org.shiftlens.attendance.pay.rules.Presets;
import org.shiftlens.attendance.pay.rules.RuleColumn;
import org.shiftlens.settings.Choice;
import org.shiftlens.sheets.SheetField;
import org.shiftlens.time.HoursFormat;
import org.shiftlens.ui.WindowTest;
import org.shiftlens.ui.sheet.SheetGrid;
import org.shiftlens.ui.workspace.Follower;

/** From the sample, and from raw files, to a payroll file. */
class PayFlowTest extends WindowTest {
  @Test
  void theSampleGoesToAPayrollFileWhoseTotalsAreTheTabs() throws IOException {
    click("#welcome-sample");
    click("#tab-pay");
    click("#pay-RULES");
    choose("#preset-PREMIUMS", Presets.Premiums.GERMANY);
    assertThat(shownRows("sheet-PAY_RULES"))
        .anyMatch(row -> row.contains("Night 25") && row.contains("20:00"));
    click("#pay-HOURS");
    String totals = textOf("#pay-totals");

    click("#payroll-file");
    assertThat(textOf("#payroll-open")).contains("no wage type", "Night 25");
    assertThat(lookup("#payroll-save").queryButton().isDisabled()).isTrue();
    List<TextField> codes =
        List.copyOf(lookup("#wage-types .text-field").queryAllAs(TextField.class));
    interact(() -> codes.forEach(code -> code.setText(code.getAccessibleText())));
    Path file = folder.resolve("wages.csv");
    willChoose(file);
    click("#payroll-save");

    Map<String, List<Double>> written =
        Files.readAllLines(file).stream()
            .skip(1)
            .map(line -> line.split(",", -1))
            .collect(
                Collectors.groupingBy(
                    cells -> cells[3],
                    Collectors.mapping(
                        cells -> Double.parseDouble(cells[4]), Collectors.toList())));
    Map<String, Double> shown =
        Pattern.compile(" ?(.+?) ([\\d,]+):(\\d\\d) h")
            .matcher(totals)
            .results()
            .collect(
                Collectors.toMap(
                    total -> total.group(1),
                    total ->
                        Integer.parseInt(total.group(2).replace(",", ""))
                            + Integer.parseInt(total.group(3)) / 60.0));
    assertThat(written.keySet())
        .isEqualTo(shown.keySet())
        .contains("Regular", "Night 25", "Night 40");
    written.forEach(
        (type, hours) ->
            assertThat(hours.stream().mapToDouble(each -> each).sum())
                .as(type)
                .isCloseTo(shown.get(type), within(0.005 * hours.size())));
    assertThat(pay().wageTypeOf(PayType.Known.NIGHT_25.type()).code()).isEqualTo("Night 25");
  }

  @Test
  void overtimeNamesItsRuleAndIsPaidOrSaved() throws IOException {
    openLongWeek();
    click("#pay-RULES");
    choose("#preset-OVERTIME", Presets.Overtime.FLSA);
    click("#pay-HOURS");
    clickOn(lookup("#pay-grid .table-cell").lookup("Overtime").queryAs(Node.class));
    settle();

    assertThat(textOf("#pay-reasons"))
        .contains(
            "Overtime 2:30",
            "2:30: past 40 hours in the week, on Fri 8 May at 14:30",
            "2:30 is booked off");
    assertThat(textOf("#timeline-legend")).contains("Chosen hours");
    assertThat(closing()).isEqualTo("0:00");

    click("#pay-turn");
    assertThat(textOf("#pay-reasons")).contains("Overtime 2:30", "stays on the time account");
    assertThat(closing()).isEqualTo("2:30");

    click("#pay-out");
    type("#payout-hours", "3");
    assertThat(lookup("#payout-confirm").queryButton().isDisabled()).isTrue();
    type("#payout-hours", "1:30");
    click("#payout-confirm");
    assertThat(closing()).isEqualTo("1:00");

    click("#payroll-file");
    type("#wage-type-Regular", "101");
    type("#wage-type-Paid-out", "300");
    choose("#payroll-format", PayrollFormat.LODAS);
    type("#payroll-company", "1234567/1");
    assertThat(preview()).endsWith("1;01.05.2026;40,00;1;101;7;\n1;01.05.2026;1,50;1;300;7;\n");

    click("#leave-out-Overtime");
    type("#wage-type-Overtime", "200");
    assertThat(preview()).contains(";2,50;1;200;7;");
    assertThat(textOf("#payroll-open")).contains("below zero", "Of May 2026, only");
    click("#payroll-whole-month");
    assertThat(textOf("#payroll-open")).doesNotContain("Of May 2026, only");
    click("Close");
    assertThat(pay().wageTypes()).extracting(WageType::code).containsExactly("101", "200", "300");
  }

  @Test
  void anEditMakesAPresetTheCompanysOwn() throws IOException {
    openLongWeek();
    click("#pay-RULES");
    choose("#preset-OVERTIME", Presets.Overtime.FLSA);
    enter(RuleColumn.PAST, "many");
    assertThat(textOf("#trouble-PAY_RULES")).contains("Row 1 (Overtime), Past: Write hours");
    enter(RuleColumn.PAST, "38:30");
    click("#add-PAY_RULES");
    click("#rule-up");
    enter(RuleColumn.DAYS, "Fri");
    assertThat(textOf("#rule-meaning")).isEqualTo("Saturday: Fri, 13:00–24:00");
    click("#pay-HOURS");

    assertThat(pay().overtime()).isEqualTo(Presets.Overtime.NONE);
    assertThat(textOf("#pay-totals")).isEqualTo("Regular 38:30 h Overtime 4:00 h Saturday 4:00 h");
  }

  @Test
  void aDroppedTableOfRulesIsNoSchedule() throws IOException {
    openLongWeek();
    dropFiles(
        write("agreement.csv", "Pay type,Effect,Days,From,To\nLate,adds,Mon-Fri,16:00,20:00"));

    assertThat(textOf("#pay-totals")).isEqualTo("Regular 42:30 h Late 5:00 h");
    assertThat(closing()).isEqualTo("2:30");
  }

  private void openLongWeek() throws IOException {
    dropFiles(
        write(
            "may.csv",
            IntStream.rangeClosed(4, 8)
                .mapToObj(day -> "7,Ada,2026-05-0" + day + ",08:30,17:00\n")
                .collect(Collectors.joining("", "Personnel no,Name,Date,In,Out\n", ""))),
        write(
            "plan.csv", "From,To,Mon,Tue,Wed,Thu,Fri,Sat,Sun,Holiday\n08:30,16:30,1,1,1,1,1,0,0,0"),
        write("people.csv", "Personnel no,Opening balance,Vacation days\n7,0:00,30"));
    click("#tab-pay");
  }

  private PaySettings pay() {
    return onFx(() -> workspace().project().get().pay());
  }

  private String closing() {
    return HoursFormat.MINUTES.text(
        onFx(() -> Follower.outcome(workspace()).orElseThrow())
            .accounts()
            .of(0)
            .months()
            .get(0)
            .time()
            .closing());
  }

  private String preview() {
    return onFx(lookup("#payroll-preview").queryTextInputControl()::getText);
  }

  private void enter(RuleColumn column, String text) {
    SheetGrid grid = lookup("#sheet-PAY_RULES").queryAs(SheetGrid.class);
    interact(
        () ->
            grid.type(
                0,
                (SheetField.Typed)
                    grid.editor().sheet().orElseThrow().fields().get(column.ordinal()),
                text));
    settle();
  }

  private void choose(String query, Choice entry) {
    click(query);
    clickInPopup(entry.label());
    settle();
  }

  private void type(String query, String text) {
    TextField field = lookup(query).queryAs(TextField.class);
    interact(() -> field.setText(text));
    settle();
  }

  private void click(String query) {
    settle();
    clickOn(query);
    settle();
  }
}
