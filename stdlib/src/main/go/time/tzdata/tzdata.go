// Package tzdata is imported to put the time zones in a program. Here they are always the JDK's.
package tzdata
