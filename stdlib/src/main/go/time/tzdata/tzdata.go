// Package tzdata is imported to put the time zones in a program. Here the JDK's copy is always there.
package tzdata
