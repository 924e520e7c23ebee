/**
 * What only translated code calls, for HotSpot to inline into it.
 *
 * <p>It is apart from the translator because the launcher keeps that from HotSpot's optimising
 * compiler, whose time is better spent on the program.
 */
@NullMarked
package dev.gmpgo.vm.helper;

import org.jspecify.annotations.NullMarked;
