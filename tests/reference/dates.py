"""The range of the sales' dates, from statistics that one row cannot move, and the ages that follow from it."""

from datetime import UTC, datetime, timedelta
from math import ceil


class DateRange:
    def __init__(self, sale_times):
        horizon = datetime.now(UTC).replace(tzinfo=None) + timedelta(hours=14)
        times = sorted(time for time in sale_times if time <= horizon)
        self.newest = max(times, default=min(sale_times, default=None))
        self.early = self.late = self.reference = None
        if times:
            k = min(max(2, ceil(len(times) / 100)), ceil(len(times) / 2))
            early_day, late_day = times[k - 1].date(), times[-k].date()
            max_gap_days = max(30, (late_day - early_day).days / 4)
            self.early = min(time for time in times if time.date() == early_day)
            self.late = max(time for time in times if time.date() == late_day)
            self.reference = max(time for time in times if (time.date() - late_day).days <= max_gap_days)

    def compute_age(self, time):
        """Days before the reference time, from whole seconds. An undated row is dated `early`."""
        if self.reference is None:
            return 0
        age = self.reference.replace(microsecond=0) - (time or self.early).replace(microsecond=0)
        return max(0, age / timedelta(days=1))

    def compute_mean_age(self, ages):
        """The mean of `ages`, each clamped to the range from `early` to `late` and counted from `late`."""
        if self.reference is None or not ages:
            return 0
        min_age, max_age = self.compute_age(self.late), self.compute_age(self.early)
        return sum(min(max(age, min_age), max_age) - min_age for age in ages) / len(ages)
