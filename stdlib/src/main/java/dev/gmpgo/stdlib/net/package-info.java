/**
 * The natives of packages net and net/http: sockets on NIO's channels, which never block and are
 * waited for in the runtime's poller. A result below zero is an error number, negated.
 */
@NullMarked
package dev.gmpgo.stdlib.net;

import org.jspecify.annotations.NullMarked;
