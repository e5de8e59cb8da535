-- What both comparisons share: the records, and each schedule row on each day that it is valid.
CREATE TABLE records AS FROM read_csv('records.csv');

CREATE TABLE schedule AS
SELECT row_number() OVER () AS line, *
FROM read_csv('schedule.csv', types = {Start: TIME, "End": TIME});

CREATE TABLE calendar AS
SELECT midnight::DATE AS day,
       if(midnight::DATE IN (FROM read_csv('holidays.csv')), 8, isodow(midnight)) AS kind
FROM (SELECT unnest(generate_series(min("From")::DATE - 1, max("To")::DATE, INTERVAL 1 DAY)) AS midnight
      FROM records);

CREATE VIEW shifts AS
SELECT schedule.*, day, day + Start AS opens, day + ("End" <= Start)::INT + "End" AS closes
FROM schedule, calendar
WHERE 1 = CASE kind WHEN 1 THEN Mo WHEN 2 THEN Tue WHEN 3 THEN Wed WHEN 4 THEN Thu
                    WHEN 5 THEN Fri WHEN 6 THEN Sat WHEN 7 THEN Sun ELSE Holiday END;

-- A record once for each day whose shifts it can meet, which makes the joins hash joins.
CREATE VIEW record_days AS
SELECT rowid AS record, *,
       "From"::DATE + unnest(range(-1, "To"::DATE - "From"::DATE + 1))::INT AS near
FROM records;
