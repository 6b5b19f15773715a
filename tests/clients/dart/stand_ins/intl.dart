// The generated client makes a DateFormat for `format: date`, which the schema does not use.
class DateFormat {
  DateFormat(String pattern);
}
