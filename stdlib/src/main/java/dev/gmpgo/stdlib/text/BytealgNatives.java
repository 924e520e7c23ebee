package dev.gmpgo.stdlib.text;

import dev.gmpgo.vm.natives.Reads;
import dev.gmpgo.vm.value.Slice;
import dev.gmpgo.vm.value.Str;
import org.jspecify.annotations.Nullable;

/** The searches that Go's packages bytes and strings have in assembly. */
public final class BytealgNatives {
  private BytealgNatives() {}

  public static int Compare(@Reads @Nullable Slice a, @Reads @Nullable Slice b) {
    return CompareString(StringsNatives.View(a), StringsNatives.View(b));
  }

  public static int CompareString(@Nullable Str a, @Nullable Str b) {
    return StringsNatives.Compare(a, b);
  }

  public static int Count(@Reads @Nullable Slice b, int c) {
    return CountString(StringsNatives.View(b), c);
  }

  public static int CountString(@Nullable Str string, int c) {
    return Substrings.countByte(Str.orEmpty(string), (byte) c);
  }

  public static boolean Equal(@Reads @Nullable Slice a, @Reads @Nullable Slice b) {
    return Str.equal(StringsNatives.View(a), StringsNatives.View(b));
  }

  public static int Index(@Reads @Nullable Slice a, @Reads @Nullable Slice b) {
    return IndexString(StringsNatives.View(a), StringsNatives.View(b));
  }

  public static int IndexString(@Nullable Str a, @Nullable Str b) {
    return StringsNatives.indexFrom(a, b, 0);
  }

  public static int IndexByte(@Reads @Nullable Slice b, int c) {
    return IndexByteString(StringsNatives.View(b), c);
  }

  public static int IndexByteString(@Nullable Str s, int c) {
    return StringsNatives.IndexByte(s, c);
  }
}
