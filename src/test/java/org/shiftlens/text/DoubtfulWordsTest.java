package org.shiftlens.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.shiftlens.records.kinds.Meanings;
import org.shiftlens.records.kinds.TimeKind;

class DoubtfulWordsTest {
  @ParameterizedTest
  @CsvSource({
    "Tot,END,Naam",
    "Van,START,Medewerker",
    "Fin,END,Début",
    "A,END,Empleado",
    "Al,END,Dipendente",
    "De,START,Funcionário",
    "Data,DATE,Nome",
    "Ore,HOURS,Cognome",
    "Agent,PERSON,Durée",
    "Service,GROUP,Prénom",
    "Depart,END,Arrivée"
  })
  void aWordThatEnglishOrGermanFilesHaveTooCountsOnlyInItsLanguage(
      String header, Term term, String sign) {
    assertThat(
            Phrase.among(
                    header,
                    List.of(
                        "Name", "Date", "Datum", "Pause", "Total", "Status", "Fin Dept", header))
                .says(term))
        .isFalse();
    assertThat(Phrase.among(header, List.of(sign, header)).says(term)).isTrue();
  }

  @ParameterizedTest
  @CsvSource({
    "Congés payés,VACATION",
    "Arrêt maladie,SICKNESS",
    "Congé sans solde,UNPAID",
    "Férié,PAID",
    "Ferie,VACATION",
    "Baja por enfermedad,SICKNESS",
    "Permiso no retribuido,UNPAID",
    "Falta injustificada,NONE",
    "Licença maternidade,PAID",
    "Pausa pranzo,BREAK",
    "Onbetaald verlof,UNPAID",
    "Tijd voor tijd,ACCOUNT",
    "Heures de travail,WORK",
    "Sal,WORK",
    "Data,WORK"
  })
  void typesAreKnown(String type, TimeKind kind) {
    assertThat(Meanings.NONE.ofRecord(type)).isEqualTo(kind);
  }
}
