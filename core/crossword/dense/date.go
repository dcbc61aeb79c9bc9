package dense

import (
	"fmt"
	"time"
)

// A Date is a day of the civil calendar, in no time zone.
type Date struct {
	Year  int
	Month time.Month
	Day   int
}

// DateOf returns the date of a moment, where that moment's clock is.
func DateOf(t time.Time) Date {
	year, month, day := t.Date()
	return Date{year, month, day}
}

// ParseDate reads a date such as 2027-01-02.
func ParseDate(text string) (Date, error) {
	t, err := time.Parse("2006-1-2", text)
	if err != nil {
		return Date{}, fmt.Errorf("%.40q is not a date; write the year, month and day, as in 2027-01-02", text)
	}
	return DateOf(t), nil
}

func (d Date) String() string { return d.midnight().Format(time.DateOnly) }

// AddDays returns the date so many days later, or earlier if days is negative.
func (d Date) AddDays(days int) Date { return DateOf(d.midnight().AddDate(0, 0, days)) }

func (d Date) midnight() time.Time { return time.Date(d.Year, d.Month, d.Day, 0, 0, 0, 0, time.UTC) }

// number counts days from 1970-01-01.
func (d Date) number() int64 { return d.midnight().Unix() / (24 * 60 * 60) }
