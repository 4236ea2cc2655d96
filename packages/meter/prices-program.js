// The source of `prices.cjs`, which the bundled programs load when they first need a price.
export { calcPrice } from '@pydantic/genai-prices';
