package dev.gmpgo.stdlib.big;

import dev.gmpgo.vm.bytecode.Extent;
import dev.gmpgo.vm.machine.Context;
import dev.gmpgo.vm.natives.Reads;
import dev.gmpgo.vm.value.Faults;
import dev.gmpgo.vm.value.Pointer;
import dev.gmpgo.vm.value.Slice;
import dev.gmpgo.vm.value.Str;
import java.math.BigInteger;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Arithmetic on {@code big.integer}, a handle to a {@link BigInteger} in which null is zero. */
public final class BigNatives {
  /** A {@link BigInteger} holds fewer bits than this. */
  private static final long BIT_LIMIT = Integer.MAX_VALUE;

  /** Digits beyond this many are parsed in halves, since the JDK's time grows with their square. */
  private static final int SHORT_TEXT = 2000;

  private BigNatives() {}

  public static @Nullable BigInteger ofInt64(long value) {
    // As in Go, NewInt(0) is deeply equal to new(Int).
    return value == 0 ? null : BigInteger.valueOf(value);
  }

  public static @Nullable BigInteger current(@Nullable BigInteger held) {
    return held instanceof SharedWords shared ? shared.current() : held;
  }

  /** To a program this only reads, and goroutines that race to do it store equal values. */
  public static @Nullable Slice shareWords(@Reads(Extent.POINTEE) Pointer variable) {
    BigInteger held = of((BigInteger) variable.getRef());
    SharedWords shared = held instanceof SharedWords known ? known : SharedWords.of(held);
    if (shared == null) {
      return null;
    }
    variable.setRef(shared);
    return shared.words;
  }

  public static @Nullable BigInteger overWords(@Reads @Nullable Slice words) {
    return SharedWords.over(1, words);
  }

  public static long low64(@Nullable BigInteger x) {
    return of(x).longValue();
  }

  public static int sign(@Nullable BigInteger x) {
    return of(x).signum();
  }

  public static int compare(@Nullable BigInteger x, @Nullable BigInteger y) {
    return of(x).compareTo(of(y));
  }

  public static BigInteger neg(@Nullable BigInteger x) {
    return of(x).negate();
  }

  public static BigInteger abs(@Nullable BigInteger x) {
    return of(x).abs();
  }

  public static BigInteger add(@Nullable BigInteger x, @Nullable BigInteger y) {
    return of(x).add(of(y));
  }

  public static BigInteger sub(@Nullable BigInteger x, @Nullable BigInteger y) {
    return of(x).subtract(of(y));
  }

  public static BigInteger mul(@Nullable BigInteger x, @Nullable BigInteger y) {
    requireRoom((double) of(x).bitLength() + of(y).bitLength());
    return of(x).multiply(of(y));
  }

  public static BigInteger quoRem(Context context, @Nullable BigInteger x, @Nullable BigInteger y) {
    if (sign(y) == 0) {
      throw Faults.panic("division by zero");
    }
    BigInteger[] both = of(x).divideAndRemainder(of(y));
    context.setRef(1, both[1]);
    return both[0];
  }

  public static BigInteger pow(@Nullable BigInteger x, long exponent) {
    requireRoom((double) (bitLen(x) - 1) * exponent);
    // A base that has passed the check with a vast exponent is 0, 1 or -1.
    return of(x).pow((int) (exponent < BIT_LIMIT ? exponent : 2 + exponent % 2));
  }

  public static BigInteger modPow(
      @Nullable BigInteger x, @Nullable BigInteger exponent, BigInteger modulus) {
    return of(x).modPow(of(exponent), modulus);
  }

  public static BigInteger gcd(@Nullable BigInteger x, @Nullable BigInteger y) {
    return of(x).gcd(of(y));
  }

  public static BigInteger modInverse(@Nullable BigInteger x, BigInteger modulus) {
    return of(x).modInverse(modulus);
  }

  public static boolean isPrime(@Nullable BigInteger x, long rounds) {
    boolean passes = sign(x) > 0;
    // Its rounds are random, so ask for odds that no replayed run will ever meet: those of 50.
    for (long left = Math.max(rounds, 1); passes && left > 0; left -= 50) {
      passes = of(x).isProbablePrime(100);
    }
    return passes && (of(x).bitLength() > Long.SIZE || passesFixedBases(of(x)));
  }

  /**
   * Go promises certainty below 2⁶⁴, where no composite passes Miller-Rabin to every base to 37.
   */
  private static boolean passesFixedBases(BigInteger n) {
    BigInteger minusOne = n.subtract(BigInteger.ONE);
    int twos = minusOne.getLowestSetBit();
    for (int base = 2; base <= 37 && BigInteger.valueOf(base).compareTo(n) < 0; base++) {
      BigInteger power = BigInteger.valueOf(base).modPow(minusOne.shiftRight(twos), n);
      boolean passes = power.equals(BigInteger.ONE);
      for (int i = 0; i < twos && !passes; i++) {
        passes = power.equals(minusOne);
        power = power.multiply(power).mod(n);
      }
      if (!passes) {
        return false;
      }
    }
    return true;
  }

  public static BigInteger and(@Nullable BigInteger x, @Nullable BigInteger y) {
    return of(x).and(of(y));
  }

  public static BigInteger or(@Nullable BigInteger x, @Nullable BigInteger y) {
    return of(x).or(of(y));
  }

  public static BigInteger xor(@Nullable BigInteger x, @Nullable BigInteger y) {
    return of(x).xor(of(y));
  }

  public static BigInteger not(@Nullable BigInteger x) {
    return of(x).not();
  }

  public static BigInteger shift(@Nullable BigInteger x, long left) {
    if (sign(x) != 0) {
      requireRoom((double) of(x).bitLength() + left);
    }
    return of(x).shiftLeft((int) Math.max(left, -BIT_LIMIT));
  }

  public static int bitLen(@Nullable BigInteger x) {
    return of(x).abs().bitLength();
  }

  public static boolean hasBit(@Nullable BigInteger x, long position) {
    return of(x).testBit((int) Math.min(position, BIT_LIMIT));
  }

  public static int trailingZeros(@Nullable BigInteger x) {
    return Math.max(of(x).getLowestSetBit(), 0);
  }

  public static BigInteger ofBytes(@Reads @Nullable Slice bigEndian) {
    return bigEndian == null
        ? BigInteger.ZERO
        : new BigInteger(1, bigEndian.bytes(), bigEndian.offset, bigEndian.length);
  }

  public static Slice toBytes(@Nullable BigInteger x) {
    byte[] signed = abs(x).toByteArray();
    return Slice.of(signed[0] == 0 ? Arrays.copyOfRange(signed, 1, signed.length) : signed);
  }

  public static BigInteger ofDigits(Str digits, int base) {
    return parse(digits.toString(), base);
  }

  public static Str toDigits(@Nullable BigInteger x, int base) {
    return Str.ofLatin1(abs(x).toString(base));
  }

  private static BigInteger parse(String digits, int base) {
    if (digits.length() <= SHORT_TEXT) {
      return new BigInteger(digits, base);
    }
    int half = digits.length() / 2;
    BigInteger scale = BigInteger.valueOf(base).pow(digits.length() - half);
    return parse(digits.substring(0, half), base)
        .multiply(scale)
        .add(parse(digits.substring(half), base));
  }

  private static void requireRoom(double bits) {
    // Half the limit, because the estimate for a power may be half the truth.
    if (2 * bits >= BIT_LIMIT) {
      throw Faults.outOfMemory();
    }
  }

  private static BigInteger of(@Nullable BigInteger x) {
    return x == null ? BigInteger.ZERO : x;
  }
}
