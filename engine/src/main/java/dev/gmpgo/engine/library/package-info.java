/**
 * Go's library as a run sees it. {@link dev.gmpgo.engine.library.LibraryBuild} turns each package
 * into two resources, its declarations and its bytecode, both indexed by name. A run reads only the
 * packages that it imports, and of those parses and decodes only what it uses.
 */
@NullMarked
package dev.gmpgo.engine.library;

import org.jspecify.annotations.NullMarked;
