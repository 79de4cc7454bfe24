// A page on plain HTTP has no Web Crypto, so fingerprints fall back on these two hashes (FIPS 180-4).

export type HashName = 'SHA-1' | 'SHA-256';

export const hasWebCrypto = (): boolean => 'subtle' in crypto;

const turnRight = (word: number, by: number): number => (word >>> by) | (word << (32 - by));
const fraction = (root: number): number => ((root % 1) * 2 ** 32) | 0;
const COUNTING = Array.from({ length: 310 }, (_, index) => index + 2);
const PRIMES = COUNTING.filter((number) =>
  COUNTING.every((by) => by >= number || number % by !== 0),
);

interface Hash {
  start: number[];
  rounds: number;
  /** The schedule's next word, given the one that is so many places back. */
  expand: (back: (places: number) => number) => number;
  round: (state: number[], word: number, index: number) => number[];
}

const HASHES: Record<HashName, Hash> = {
  'SHA-1': {
    start: [0x67452301, 0xefcdab89, 0x98badcfe, 0x10325476, 0xc3d2e1f0],
    rounds: 80,
    expand: (back) => turnRight(back(3) ^ back(8) ^ back(14) ^ back(16), 31),
    round([a = 0, b = 0, c = 0, d = 0, e = 0], word, index) {
      const mixed =
        index < 20
          ? ((b & c) | (~b & d)) + 0x5a827999
          : index < 40
            ? (b ^ c ^ d) + 0x6ed9eba1
            : index < 60
              ? ((b & c) | (b & d) | (c & d)) + 0x8f1bbcdc
              : (b ^ c ^ d) + 0xca62c1d6;
      return [(turnRight(a, 27) + mixed + e + word) | 0, a, turnRight(b, 2), c, d];
    },
  },
  'SHA-256': {
    start: PRIMES.slice(0, 8).map((prime) => fraction(Math.sqrt(prime))),
    rounds: 64,
    expand: (back) =>
      (back(16) +
        (turnRight(back(15), 7) ^ turnRight(back(15), 18) ^ (back(15) >>> 3)) +
        back(7) +
        (turnRight(back(2), 17) ^ turnRight(back(2), 19) ^ (back(2) >>> 10))) |
      0,
    round([a = 0, b = 0, c = 0, d = 0, e = 0, f = 0, g = 0, h = 0], word, index) {
      const first =
        h +
        (turnRight(e, 6) ^ turnRight(e, 11) ^ turnRight(e, 25)) +
        ((e & f) ^ (~e & g)) +
        fraction(Math.cbrt(PRIMES[index] ?? 0)) +
        word;
      const second =
        (turnRight(a, 2) ^ turnRight(a, 13) ^ turnRight(a, 22)) + ((a & b) ^ (a & c) ^ (b & c));
      return [(first + second) | 0, a, b, c, (d + first) | 0, e, f, g];
    },
  },
};

function hashed({ start, rounds, expand, round }: Hash, bytes: Uint8Array): Uint8Array {
  const padded = new Uint8Array(Math.ceil((bytes.length + 9) / 64) * 64);
  padded.set(bytes);
  padded[bytes.length] = 0x80;
  const view = new DataView(padded.buffer);
  view.setBigUint64(padded.length - 8, BigInt(bytes.length * 8));
  let total = start;
  for (let block = 0; block < padded.length; block += 64) {
    const words: number[] = [];
    let state = total;
    for (let index = 0; index < rounds; index += 1) {
      const word =
        index < 16 ? view.getInt32(block + index * 4) : expand((places) => words.at(-places) ?? 0);
      words.push(word);
      state = round(state, word, index);
    }
    total = total.map((word, index) => (word + (state[index] ?? 0)) | 0);
  }
  return Uint8Array.from(total.flatMap((word) => [word >>> 24, word >>> 16, word >>> 8, word]));
}

export async function digest(name: HashName, bytes: Uint8Array<ArrayBuffer>): Promise<Uint8Array> {
  return hasWebCrypto()
    ? new Uint8Array(await crypto.subtle.digest(name, bytes))
    : hashed(HASHES[name], bytes);
}
