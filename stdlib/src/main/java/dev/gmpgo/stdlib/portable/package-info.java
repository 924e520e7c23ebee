/**
 * Files, pipes, locks, sockets and child processes over the JDK alone, for hosts where Linux's
 * system calls cannot be made. It knows nothing of Go: package {@code os} carries the calls here.
 *
 * <p>Flags, modes, structs and errors are those of linux/amd64. A name is a string with one
 * character for each byte. What the JDK cannot do fails with EOPNOTSUPP. No operation waits for a
 * pipe, a socket or a lock: it fails with EAGAIN, and its caller chooses how to wait. Any thread
 * may call anything.
 */
@NullMarked
package dev.gmpgo.stdlib.portable;

import org.jspecify.annotations.NullMarked;
