/**
 * What one run keeps for the next: bytes in the user's cache folder, each under a key that is made
 * of everything they depend on. So an entry is never stale, only unused, and any may be lost.
 */
@NullMarked
package dev.gmpgo.engine.cache;

import org.jspecify.annotations.NullMarked;
