/** First guesses at what tables and columns are for. */
@NullMarked
package org.shiftlens.guess;

import org.jspecify.annotations.NullMarked;
