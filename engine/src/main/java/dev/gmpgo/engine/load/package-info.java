/**
 * Finds a program's packages on disk and parses them.
 *
 * <p>The input is what a user names: files, a folder or text. The output is every package of the
 * program outside the library, each after those that it imports. All imports are known to resolve,
 * so no later stage looks at the file system.
 */
@NullMarked
package dev.gmpgo.engine.load;

import org.jspecify.annotations.NullMarked;
