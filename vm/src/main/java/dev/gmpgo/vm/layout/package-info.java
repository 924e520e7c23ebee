/**
 * The Java classes of Go's structs: one for each list of field kinds, called a <em>shape</em>. A
 * layout knows no Go type, so all the types of one shape share it.
 */
@NullMarked
package dev.gmpgo.vm.layout;

import org.jspecify.annotations.NullMarked;
