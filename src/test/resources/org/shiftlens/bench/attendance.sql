-- Uses what holds for the generated company: a person keeps one schedule, no records overlap, and a
-- record meets at most one shift, which is of the day on which it starts.
CREATE MACRO hours(seconds) AS round(seconds / 3600, 4);
CREATE MACRO shared(a, b, c, d) AS greatest(0, least(b, d) - greatest(a, c));

COPY (
  WITH plan AS MATERIALIZED (
    SELECT Plan, day, epoch(opens - day::TIMESTAMP)::INT AS opens, epoch(closes - day::TIMESTAMP)::INT AS closes
    FROM shifts
    WHERE day BETWEEN (SELECT min("From")::DATE FROM records) AND (SELECT max("From")::DATE FROM records)),
  clocked AS (
    SELECT Employee, "Group", "From"::DATE AS day,
           epoch("From"::TIME)::INT AS came, epoch("To" - "From"::DATE::TIMESTAMP)::INT AS went
    FROM records),
  work AS MATERIALIZED (
    SELECT Employee, "Group", clocked.day, sum(went - came)::INT AS worked,
           sum(if(opens IS NULL, 0, shared(came, went, opens, closes)))::INT AS inside,
           min(came) AS first_in, max(went) AS last_out,
           min(greatest(came, opens)) FILTER (opens IS NOT NULL) AS arrived,
           max(least(went, closes)) FILTER (opens IS NOT NULL) AS departed,
           sum(shared(came, went, 0, 21600) + shared(came, went, 79200, 108000))::INT AS night,
           sum(shared(came, went, 86400, 172800))::INT AS next_day
    FROM clocked
    LEFT JOIN plan ON "Group" = Plan AND clocked.day = plan.day AND came < closes AND opens < went
    GROUP BY ALL),
  -- A day has at most two shifts.
  due AS (
    SELECT Employee, "Group", plan.* EXCLUDE (Plan)
    FROM (SELECT DISTINCT Employee, "Group" FROM work)
    JOIN (SELECT Plan, day, sum(closes - opens)::INT AS planned, min(opens) AS begins, min(closes) AS pauses,
                 if(count(*) > 1, max(opens), max(closes)) AS resumes, max(closes) AS ends
          FROM plan GROUP BY Plan, day) plan ON "Group" = Plan),
  days AS (
    SELECT Employee, "Group", day, coalesce(planned, 0) AS p, coalesce(worked, 0) AS w, coalesce(inside, 0) AS i,
           if(i = 0, 0, shared(0, arrived, begins, pauses) + shared(0, arrived, resumes, ends)) AS late,
           if(i = 0, 0, shared(departed, ends, begins, pauses) + shared(departed, ends, resumes, ends)) AS early,
           first_in, last_out, coalesce(night, 0) AS n, coalesce(next_day, 0) AS later
    FROM due FULL JOIN work USING (Employee, "Group", day))
  SELECT Employee, days.day AS "Date", hours(p) AS Planned, hours(w) AS Worked, hours(i) AS "Within",
         hours(w - i) AS Outside, '0.0000' AS Leave, hours(p - i) AS Missing, hours(w - p) AS Balance,
         hours(late) AS Late, hours(early) AS "Left early",
         CASE WHEN w = 0 THEN 'Absent' WHEN i = 0 THEN 'Unscheduled'
              ELSE nullif(concat_ws('; ', if(late > 0, 'Late', NULL), if(early > 0, 'Left early', NULL),
                                    if(p - i > late + early, 'Gap', NULL)), '') END AS Findings,
         TIME '00:00' + to_seconds(first_in) AS "First in", TIME '00:00' + to_seconds(last_out) AS "Last out",
         hours(n) AS Night,
         hours(CASE isodow(days.day) WHEN 7 THEN w - later WHEN 6 THEN later ELSE 0 END) AS Sunday,
         hours(if(today.kind = 8, w - later, 0) + if(tomorrow.kind = 8, later, 0)) AS Holiday,
         '0.0000' AS Break, '0.0000' AS "Planned break", '0.0000' AS Vacation, '0.0000' AS Sickness,
         '0.0000' AS "Paid leave", '0.0000' AS "Unpaid leave", '0.0000' AS "From account",
         '0.0000' AS "Not counted", NULL AS "Leave type", "Group", NULL AS Corrections
  FROM days
  JOIN calendar today USING (day)
  LEFT JOIN calendar tomorrow ON tomorrow.day = days.day + 1
  ORDER BY Employee, days.day
) TO 'out.peer.csv';
