/** The benchmark that {@code src/test/bench/run} starts; no part of the test suite. */
@NullMarked
package org.shiftlens.bench;

import org.jspecify.annotations.NullMarked;
