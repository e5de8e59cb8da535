package org.shiftlens.records.kinds;

import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.shiftlens.settings.Choice;
import org.shiftlens.text.Phrase;
import org.shiftlens.text.Term;

/** What a row's status says of it. Of several statuses, the later constant holds. */
public enum Approval implements Choice {
  APPROVED,
  PENDING,
  REJECTED;

  private static final Pattern REMARK = Pattern.compile("[(:,]| [-–] ");

  /** A whole status, which may go on to say by whom or when. "Cancelled flight" is none. */
  public static Optional<Approval> ofText(String text) {
    Phrase status = Phrase.of(REMARK.split(text, 2)[0]);
    return Stream.of(values()).filter(meaning -> meaning.isSaidBy(status)).findFirst();
  }

  private boolean isSaidBy(Phrase status) {
    return status
        .after(Term.valueOf(name()))
        .filter(rest -> rest.words().isEmpty() || rest.after(Term.BY).isPresent())
        .isPresent();
  }
}
