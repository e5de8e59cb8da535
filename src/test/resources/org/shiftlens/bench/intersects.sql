CREATE TABLE records AS FROM read_csv('records.csv');
CREATE TABLE events AS FROM read_csv('events.csv');

COPY (
  SELECT records.*, events.*
  FROM records JOIN events ON Employee = Attendee AND "From" <= Ends AND Begins <= "To"
  ORDER BY records.rowid, events.rowid
) TO 'out.peer.csv';
