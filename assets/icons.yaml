fallback: bundle
