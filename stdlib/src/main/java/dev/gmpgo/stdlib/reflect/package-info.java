/** The natives of packages reflect and errors, which expose the VM's types and values. */
@NullMarked
package dev.gmpgo.stdlib.reflect;

import org.jspecify.annotations.NullMarked;
