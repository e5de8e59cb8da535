package org.shiftlens.join;

import org.jspecify.annotations.Nullable;
import org.shiftlens.table.ColumnRef;

/** A statistic of a column of the join table. */
public record ColumnStatistic(Statistic statistic, @Nullable ColumnRef column) {}
