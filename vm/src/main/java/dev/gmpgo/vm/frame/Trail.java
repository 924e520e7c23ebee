package dev.gmpgo.vm.frame;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The calls in progress in one thread's translated code, which has no heap frames to tell of them.
 * Only the code of an observed image keeps one.
 */
public final class Trail {
  private static final int FIRST_DEPTH = 32;

  /** A power of two. */
  private static final int RECENT = 256;

  /** Copies by a hash of their place, since a loop comes back to the same few. */
  private final @Nullable Stack[] recent = new Stack[RECENT];

  private Site[] sites = new Site[FIRST_DEPTH];
  private @Nullable Stack[] copies = new Stack[FIRST_DEPTH];
  private int depth;

  /** How many of the copies are known to be right. */
  private int copied;

  public void enter(Site site) {
    int at = depth++;
    if (at == sites.length) {
      sites = Arrays.copyOf(sites, 2 * at);
      copies = Arrays.copyOf(copies, 2 * at);
    }
    sites[at] = site;
    copied = Math.min(copied, at);
  }

  public void leave() {
    depth--;
  }

  /** Once the code has spilled, since it leaves no site on the way. */
  public void clear() {
    depth = 0;
  }

  public boolean isEmpty() {
    return depth == 0;
  }

  /** The sites, on top of the heap frames that end at {@code top}. Not when it is empty. */
  public Stack over(@Nullable Frame top) {
    for (; copied < depth; copied++) {
      Site site = sites[copied];
      Stack callers = copied > 0 ? copies[copied - 1] : callersOfFirst(top);
      copies[copied] = copy(site, callers);
    }
    return requireNonNull(copies[depth - 1]);
  }

  private Stack copy(Site site, @Nullable Stack callers) {
    int place = site.function().id * 37 + site.pc() + (callers == null ? 0 : callers.pc * 11);
    Stack copy = recent[place & (RECENT - 1)];
    if (copy == null
        || copy.caller != callers
        || copy.pc != site.pc()
        || copy.function != site.function()) {
      copy = new Stack(site.function(), site.pc(), callers);
      recent[place & (RECENT - 1)] = copy;
    }
    return copy;
  }

  private @Nullable Stack callersOfFirst(@Nullable Frame top) {
    Frame caller = top != null && sites[0].isResumed() ? top.caller : top;
    return caller == null ? null : Stack.of(caller);
  }
}
