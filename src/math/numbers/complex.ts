export interface Complex {
  readonly real: number;
  readonly imaginary: number;
}

export const createComplex = (real: number, imaginary = 0): Complex => ({ real, imaginary });
export const UNDEFINED_COMPLEX = createComplex(Number.NaN, Number.NaN);
export const computeModulus = ({ real, imaginary }: Complex): number => Math.hypot(real, imaginary);
export const computeArgument = ({ real, imaginary }: Complex): number => Math.atan2(imaginary + 0, real);
export const scaleComplex = ({ real, imaginary }: Complex, scale: number): Complex =>
  createComplex(real * scale, imaginary * scale + 0);
export const addComplex = (a: Complex, b: Complex): Complex =>
  createComplex(a.real + b.real, a.imaginary + b.imaginary);
export const conjugateComplex = ({ real, imaginary }: Complex): Complex => createComplex(real, 0 - imaginary);
export const multiplyComplex = (a: Complex, b: Complex): Complex =>
  createComplex(a.real * b.real - a.imaginary * b.imaginary, a.real * b.imaginary + a.imaginary * b.real);
export const divideComplex = (a: Complex, b: Complex): Complex =>
  scaleComplex(multiplyComplex(a, conjugateComplex(b)), 1 / (b.real ** 2 + b.imaginary ** 2));
export const subtractComplex = (a: Complex, b: Complex): Complex =>
  createComplex(a.real - b.real, a.imaginary - b.imaginary);
