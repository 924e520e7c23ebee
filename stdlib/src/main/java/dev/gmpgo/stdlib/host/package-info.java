/**
 * The natives of package internal/host, through which Go code and an embedding host call each
 * other.
 */
@NullMarked
package dev.gmpgo.stdlib.host;

import org.jspecify.annotations.NullMarked;
