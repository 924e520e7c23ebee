/** The habits of the system that gmpgo runs on: how it spells paths, and where it keeps things. */
@NullMarked
package dev.gmpgo.engine.host;

import org.jspecify.annotations.NullMarked;
