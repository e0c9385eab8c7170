const powersOfTen: Record<string, number> = { n: -9, u: -6, m: -3, k: 3, M: 6, G: 9, T: 12, P: 15, E: 18 };
const binaryPrefixes = 'KMGTPE';
const syntax = /^([-+]?)(?=\.?\d)(\d{0,40})(?:\.(\d{0,40}))?(?:([KMGTPE])i|[eE]([-+]?\d{1,2})|([numkMGTPE]))?$/;

/** A resource quantity in billionths, rounded away from zero as the API server does. Undefined for anything else. */
export function parseQuantity(value: unknown): bigint | undefined {
  if (typeof value !== 'string' && typeof value !== 'number' && typeof value !== 'bigint') return undefined;
  const match = syntax.exec(String(value).trim());
  if (!match) return undefined;
  const [, sign, whole = '', fraction = '', binary, exponent, decimal = ''] = match;
  const digits = BigInt(whole + fraction) * (binary ? 1024n ** BigInt(binaryPrefixes.indexOf(binary) + 1) : 1n);
  const shift = 9 + Number(exponent ?? powersOfTen[decimal] ?? 0) - fraction.length;
  const scale = 10n ** BigInt(Math.abs(shift));
  const billionths = shift >= 0 ? digits * scale : (digits + scale - 1n) / scale;
  return sign === '-' ? -billionths : billionths;
}

/** Whether both are quantities of one value, such as `1Gi` and `1024Mi`, or `0.5` and `500m`. */
export function sameQuantity(a: unknown, b: unknown): boolean {
  const value = parseQuantity(a);
  return value !== undefined && value === parseQuantity(b);
}
