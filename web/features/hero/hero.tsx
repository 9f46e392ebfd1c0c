import type { ReactNode } from "react";

// The build also writes this into index.html, so it imports nothing and uses no hook.

export function Hero({ children }: { children: ReactNode }): ReactNode {
  return (
    <div className="on-dark hero-scene text-white">
      <div className="page pt-8 pb-33 sm:pt-12 sm:pb-48 lg:pt-14 lg:pb-16">
        <div className="max-w-2xl lg:max-w-[min(42rem,60vw)]">
          <h1 className="text-[clamp(1.5rem,8vw,2.5rem)] leading-[1.1] sm:text-[3.25rem] sm:leading-[1.06]">
            Find Your Dream Home <span className="block">in New Zealand</span>
          </h1>
          <p className="mt-3 text-bush-100 max-sm:text-[0.9375rem] sm:mt-4 sm:text-lg">
            Browse properties across Auckland, Wellington, Christchurch and beyond
          </p>
          <div className="mt-5 min-h-29 sm:mt-7">{children}</div>
        </div>
      </div>
    </div>
  );
}

/** The top of the home page, in the app's exact positions, for the moment before the app starts. */
export function HeroPlaceholder(): ReactNode {
  return (
    <>
      <div className="h-header border-b" />
      <Hero>
        <div className="h-15 rounded-base bg-surface" />
      </Hero>
    </>
  );
}
