package org.shiftlens.attendance.accounts;

import java.time.YearMonth;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.shiftlens.attendance.closed.Signature;
import org.shiftlens.attendance.settings.Booking;

/**
 * One person's accounts in one month.
 *
 * @param vacation of the month's year, as it stands at the end of the month or of the period
 * @param sickness in this month alone
 * @param bookings behind {@link TimeAccount#booked()}, by date
 * @param closed who closed it and when; null while it is open
 */
public record AccountMonth(
    YearMonth month,
    TimeAccount time,
    VacationAccount vacation,
    Sickness sickness,
    List<Booking> bookings,
    @Nullable Signature closed) {}
