/**
 * The natives of packages net and net/http that are no system calls. Sockets are in {@link
 * dev.gmpgo.stdlib.os}.
 */
@NullMarked
package dev.gmpgo.stdlib.net;

import org.jspecify.annotations.NullMarked;
