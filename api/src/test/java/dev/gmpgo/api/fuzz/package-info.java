/**
 * Feeds arbitrary bytes to each parser that gmpgo has of its own. Any input must give a result or a
 * diagnostic. {@link dev.gmpgo.api.fuzz.ParsersTest} is a short seeded run; {@link
 * dev.gmpgo.api.fuzz.JazzerEntry} is for long ones, as docs/reliability.md describes.
 */
package dev.gmpgo.api.fuzz;
