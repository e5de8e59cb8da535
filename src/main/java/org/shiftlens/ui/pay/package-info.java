/**
 * The Pay tab: hours by pay type with their reasons, the table of rules, payouts and the payroll
 * file.
 */
@NullMarked
package org.shiftlens.ui.pay;

import org.jspecify.annotations.NullMarked;
