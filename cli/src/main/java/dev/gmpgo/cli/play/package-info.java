/**
 * The playground: a {@link dev.gmpgo.cli.play.Playground} serves an editor to the user's browser.
 *
 * <p>The server never compiles or runs what is typed. It hands each job to a {@link
 * dev.gmpgo.cli.play.Worker}, a second JVM that it can end at any moment, so that no program can
 * take the server's memory or time. The worker is kept between jobs, which is what makes Run quick.
 * A job is one line in the form of a URL's query, and its reply is one line of JSON, which the
 * server passes on unread.
 */
@NullMarked
package dev.gmpgo.cli.play;

import org.jspecify.annotations.NullMarked;
