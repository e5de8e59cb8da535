package org.shiftlens.io.read.layout;

import java.io.IOException;

/** One way in which people lay a table out. The one that is surest of a sheet makes its table. */
public interface Reshaper {

  /** After one that is so sure, no other is asked. */
  double CERTAIN = 1;

  /**
   * From 0, if the sheet is not laid out so, to {@link #CERTAIN}. It goes by the top alone, and
   * takes no rows.
   */
  double sureness(Sheet sheet);

  /** It may take all of the sheet's rows now, or hand them on as they are read. */
  Shape reshape(Sheet sheet) throws IOException;
}
