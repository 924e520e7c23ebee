/**
 * The inner loops of Go's own crypto packages, which Go has in assembly. Their portable Go is slow
 * to warm up here, and a TLS handshake often has a deadline. In those written here, no branch or
 * index depends on data. AES is the JDK's, which promises no such thing.
 */
@NullMarked
package dev.gmpgo.stdlib.crypto;

import org.jspecify.annotations.NullMarked;
