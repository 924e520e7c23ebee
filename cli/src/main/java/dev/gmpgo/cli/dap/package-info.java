/**
 * {@code gmpgo dap}: the debugger behind the Debug Adapter Protocol, on two streams.
 *
 * <p>Requests are answered one at a time, on the thread that reads them. A move runs on a second
 * thread, which begins only once the request has had its response, and ends by sending an event.
 * While it runs, nothing else may look at the program.
 */
@NullMarked
package dev.gmpgo.cli.dap;

import org.jspecify.annotations.NullMarked;
