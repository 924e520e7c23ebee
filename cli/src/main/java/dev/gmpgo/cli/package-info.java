/**
 * The gmpgo command. This is the only package that touches the process: its arguments, standard
 * streams and exit status.
 */
@NullMarked
package dev.gmpgo.cli;

import org.jspecify.annotations.NullMarked;
