/**
 * What a machine that is held looks like: its calls, their variables, and expressions over those.
 *
 * <p>Nothing here changes anything that the program could see, or runs any of its code. So no
 * address is shown: giving one out would change those that the program gets. Values are spelled as
 * Delve spells them, and are valid only until the machine moves.
 */
@NullMarked
package dev.gmpgo.engine.debug.value;

import org.jspecify.annotations.NullMarked;
