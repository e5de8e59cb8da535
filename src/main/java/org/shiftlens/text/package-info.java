/** Texts for people: bundles, the language, and refusals. */
@NullMarked
package org.shiftlens.text;

import org.jspecify.annotations.NullMarked;
