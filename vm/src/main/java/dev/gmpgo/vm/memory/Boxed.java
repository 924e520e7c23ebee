package dev.gmpgo.vm.memory;

import dev.gmpgo.runtime.sched.RuntimeFault;
import dev.gmpgo.vm.value.Faults;
import dev.gmpgo.vm.value.Iface;
import dev.gmpgo.vm.value.Pointer;
import org.jspecify.annotations.Nullable;

/** The copy of a value that an interface's second word points to, which can only be read. */
final class Boxed extends Pointer {
  private final Iface iface;

  Boxed(Iface iface) {
    this.iface = iface;
  }

  @Override
  public long getWord() {
    return iface.word;
  }

  @Override
  public @Nullable Object getRef() {
    return iface.ref;
  }

  @Override
  public void setWord(long value) {
    throw refusal();
  }

  @Override
  public void setRef(@Nullable Object value) {
    throw refusal();
  }

  @Override
  public boolean casWord(long expected, long value) {
    throw refusal();
  }

  @Override
  public boolean casRef(@Nullable Object expected, @Nullable Object value) {
    throw refusal();
  }

  @Override
  public Object owner() {
    return iface;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Boxed that && iface == that.iface;
  }

  @Override
  public int hashCode() {
    return System.identityHashCode(iface);
  }

  private RuntimeFault refusal() {
    return Faults.fatal("unsafe: gmpgo cannot change the " + iface.type + " inside an interface");
  }
}
