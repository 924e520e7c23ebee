package dev.gmpgo.vm.memory;

import dev.gmpgo.vm.bytecode.TypeKind;
import dev.gmpgo.vm.type.Type;
import java.lang.ref.Reference;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Which arrays lie in one variable. An inner struct can hold what it lies in, but a Java array
 * cannot, so the collector asks here whether the rest of a variable is alive.
 */
public final class Families {
  /** An outermost variable, and those of its arrays into which a pointer has been made. */
  public final class Family {
    private final List<Reference<Object>> members = new ArrayList<>(2);

    private Family() {}

    /** A member that is alive; null if none is. */
    public @Nullable Object survivor() {
      synchronized (Families.this) {
        for (int last = members.size() - 1; last >= 0; last--) {
          Object member = members.get(last).get();
          if (member != null) {
            return member;
          }
          members.remove(last);
        }
        return null;
      }
    }

    /** Takes back what the JVM found unreachable, and the collector has saved all the same. */
    public void readmit(Address address) {
      synchronized (Families.this) {
        join(address.outermost().base, this);
      }
    }
  }

  /** By member. Keys compare by identity. */
  private final Map<Object, Family> families = new WeakHashMap<>();

  public Families() {}

  /** Notes the arrays that an address lies in, on the way from its outermost variable. */
  public synchronized void note(Address address) {
    Address whole = address.outermost();
    for (Address part = whole.inner(); part != null; part = part.inner()) {
      if (part.form == Address.Form.ELEMENTS && !families.containsKey(part.base)) {
        join(part.base, familyOf(whole.base));
      }
    }
  }

  /** That of the variable which an address lies in; null if it is known to lie in no other. */
  public synchronized @Nullable Family around(Address address) {
    Object whole = address.outermost().base;
    return whole == address.base ? families.get(whole) : familyOf(whole);
  }

  /** Whether an array elsewhere in its variable could be all that keeps the address reachable. */
  public synchronized boolean mayBeHeldByArray(Address address) {
    Address whole = address.outermost();
    boolean isArray = whole.form == Address.Form.ELEMENTS;
    return (isArray && families.containsKey(whole.base))
        || (whole.hasType() && (isArray || whole.base != address.base) && hasArray(whole.type()));
  }

  private static boolean hasArray(Type type) {
    if (type.kind != TypeKind.STRUCT) {
      return false;
    }
    for (int field : type.storage().aggregateFields) {
      Type part = type.fields().get(field).type();
      if (part.storage().sizeBytes > 0 && (part.kind == TypeKind.ARRAY || hasArray(part))) {
        return true;
      }
    }
    return false;
  }

  private Family familyOf(Object whole) {
    Family family = families.get(whole);
    if (family == null) {
      family = new Family();
      join(whole, family);
    }
    return family;
  }

  private void join(Object member, Family family) {
    if (families.put(member, family) != family) {
      family.members.add(new WeakReference<>(member));
    }
  }
}
