/** The review queue’s page. */
@NullMarked
package org.shiftlens.ui.review;

import org.jspecify.annotations.NullMarked;
