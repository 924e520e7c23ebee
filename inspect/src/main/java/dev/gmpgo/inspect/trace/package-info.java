/**
 * Traces of the scheduler. A {@link dev.gmpgo.inspect.trace.Recorder} turns a run's decisions into
 * one ordered stream of {@link dev.gmpgo.inspect.trace.Event}s, and a {@link
 * dev.gmpgo.inspect.trace.TraceReader} gives the same stream from a file. Everything else is a
 * {@link dev.gmpgo.inspect.trace.Sink} of that stream, and so works on either. docs/traces.md
 * describes the stored form.
 */
@NullMarked
package dev.gmpgo.inspect.trace;

import org.jspecify.annotations.NullMarked;
